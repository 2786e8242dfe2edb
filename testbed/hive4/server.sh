# shellcheck shell=bash disable=SC2034,SC2154
# HiveServer2 4 with an in-memory metastore and Tez in local mode. Sourced by testbed/start.

url=jdbc:hive2://127.0.0.1:$port/default

# The metastore creates its own tables on first use, which is not safe from several sessions at once.
warm_up=(
  'CREATE DATABASE warm_up'
  'CREATE TABLE warm_up.t (id int, PRIMARY KEY (id) DISABLE NOVALIDATE) PARTITIONED BY (dt string) STORED AS PARQUET'
  "INSERT OVERWRITE TABLE warm_up.t PARTITION (dt = 'a') SELECT 1"
  'DROP DATABASE warm_up CASCADE'
)

hive_site() {
  echo '<configuration>'
  sed -n 's|^\([^#=][^=]*\)=\(.*\)|<property><name>\1</name><value>\2</value></property>|p' "$home/hive-site.properties" |
    sed "s/@port@/$port/"
  echo '</configuration>'
}

serve() {
  local package jars flags=()
  mkdir conf tmp
  hive_site >conf/hive-site.xml
  cp "$home/hive-log4j2.properties" conf
  for package in lang io net nio text time util util.regex util.concurrent util.concurrent.atomic; do
    flags+=("--add-opens=java.base/java.$package=ALL-UNNAMED")
  done
  if [[ $OSTYPE == linux* ]]; then
    # Partition values become folder names, which Java encodes by the locale.
    export LC_ALL=C.UTF-8
    # Without its native library, Hadoop runs chmod and the like some forty times a statement.
    flags+=(-Djdk.lang.Process.launchMechanism=VFORK)
  fi
  # By file name, as Hive's own scripts have them: some jars hold the same classes, and the first one wins.
  jars=$(tr : '\n' <"$home/target/classpath" | awk -F/ '{ print $NF "/" $0 }' | LC_ALL=C sort | cut -d/ -f2- | paste -sd: -)
  # The zone is not UTC, so that a value shifted by a time zone shows in tests.
  exec "$java" -Xms768m -Xmx2g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=128m -XX:-UsePerfData \
    -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote "${flags[@]}" \
    -Dfile.encoding=UTF-8 -Duser.timezone=Asia/Shanghai -Djava.net.preferIPv4Stack=true \
    -Djava.io.tmpdir="$dir/tmp" -Dderby.system.durability=test \
    -Dlog4j.configurationFile="$dir/conf/hive-log4j2.properties" \
    -Dtestbed.dir="$dir" \
    -cp "$dir/conf:$jars" org.apache.hive.service.server.HiveServer2
}
