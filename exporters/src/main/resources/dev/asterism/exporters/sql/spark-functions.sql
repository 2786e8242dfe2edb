-- Where Spark's function differs from Hive's, Hive's own stands in for it: every Spark with a Thrift server has them.

CREATE OR REPLACE TEMPORARY FUNCTION hive_substr AS 'org.apache.hadoop.hive.ql.udf.UDFSubstr';

CREATE OR REPLACE TEMPORARY FUNCTION hive_replace AS 'org.apache.hadoop.hive.ql.udf.UDFReplace';

CREATE OR REPLACE TEMPORARY FUNCTION hive_locate AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFLocate';

CREATE OR REPLACE TEMPORARY FUNCTION hive_initcap AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFInitCap';

CREATE OR REPLACE TEMPORARY FUNCTION hive_lpad AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFLpad';

CREATE OR REPLACE TEMPORARY FUNCTION hive_rpad AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFRpad';
