# shellcheck shell=bash disable=SC2034,SC2154
# Spark 3.5's Thrift server with an in-memory metastore. Sourced by testbed/start.

url=jdbc:hive2://127.0.0.1:$port/default

warm_up=(
  'CREATE DATABASE warm_up'
  'CREATE TABLE warm_up.t (id int) PARTITIONED BY (dt string) STORED AS PARQUET'
  "INSERT OVERWRITE TABLE warm_up.t PARTITION (dt = 'a') SELECT 1"
  'DROP DATABASE warm_up CASCADE'
)

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/asterism/spark
spark_home=${SPARK_HOME:-$prefix/pyspark}
if ! compgen -G "$spark_home/jars/spark-hive-thriftserver_*.jar" >/dev/null; then
  say "cannot find Spark with its Thrift server; set SPARK_HOME, or install it with:"
  say "  micromamba create -y -p $prefix -c conda-forge --no-deps pyspark=3.5.5"
  exit 1
fi

serve() {
  local package setting flags=() settings=()
  mkdir tmp
  printf '%s\n' rootLogger.level=error rootLogger.appenderRef.out.ref=out appender.out.type=Console appender.out.name=out \
    >log4j2.properties
  for package in java.{lang,lang.invoke,lang.reflect,io,net,nio,util,util.concurrent,util.concurrent.atomic} \
    sun.{nio.ch,nio.cs,security.action,util.calendar}; do
    flags+=("--add-opens=java.base/$package=ALL-UNNAMED")
  done
  if [[ $OSTYPE == linux* ]]; then
    # Partition values become folder names, which Java encodes by the locale.
    export LC_ALL=C.UTF-8
    # Without its native library, Hadoop runs chmod for each file.
    flags+=(-Djdk.lang.Process.launchMechanism=VFORK)
  fi
  # On a few rows, compiling a query and planning it again as it runs cost more than they save.
  for setting in ui.enabled=false driver.bindAddress=127.0.0.1 driver.host=127.0.0.1 "sql.warehouse.dir=$dir/warehouse" \
    sql.shuffle.partitions=1 sql.adaptive.enabled=false sql.codegen.wholeStage=false sql.codegen.factoryMode=NO_CODEGEN \
    sql.ui.explainMode=simple sql.sources.parallelPartitionDiscovery.threshold=10000 \
    'hadoop.javax.jdo.option.ConnectionURL=jdbc:derby:memory:metastore;create=true'; do
    settings+=(--conf "spark.$setting")
  done
  # The zone is not UTC, so that a value shifted by a time zone shows in tests.
  SPARK_LOCAL_IP=127.0.0.1 exec "$java" -Xms768m -Xmx2g -Xss4m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
    -XX:ReservedCodeCacheSize=192m -XX:-UsePerfData "${flags[@]}" \
    -Dfile.encoding=UTF-8 -Duser.timezone=Asia/Shanghai -Djava.net.preferIPv4Stack=true -Djava.io.tmpdir="$dir/tmp" \
    -Dlog4j.configurationFile="$dir/log4j2.properties" -cp "$spark_home/jars/*" org.apache.spark.deploy.SparkSubmit \
    --master 'local[1]' --class org.apache.spark.sql.hive.thriftserver.HiveThriftServer2 "${settings[@]}" spark-internal \
    --hiveconf hive.server2.thrift.bind.host=127.0.0.1 --hiveconf "hive.server2.thrift.port=$port" \
    --hiveconf hive.server2.webui.port=0 --hiveconf hive.server2.enable.doAs=false \
    --hiveconf hive.server2.logging.operation.enabled=false --hiveconf "hive.exec.scratchdir=$dir/tmp/scratch"
}
