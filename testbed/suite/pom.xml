<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.asterism</groupId>
    <artifactId>asterism-testbed</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>asterism-suite</artifactId>
  <description>Tests of the whole product: conformance on real engines, and the layering</description>

  <dependencies>
    <dependency>
      <groupId>dev.asterism</groupId>
      <artifactId>asterism-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.asterism</groupId>
      <artifactId>asterism-desktop</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>

    <!-- These two only order the build: Hive's jars must stay off the tests' class path. -->
    <dependency>
      <groupId>dev.asterism</groupId>
      <artifactId>asterism-hive4</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.asterism</groupId>
      <artifactId>asterism-probe</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Every conformance test on every engine. A server that cannot start fails its tests. -->
    <profile>
      <id>engines</id>
      <properties>
        <engines>all</engines>
        <histories>50</histories>
        <test.flags>-Dengines=${engines} -Dhistories=${histories}</test.flags>
      </properties>
    </profile>
  </profiles>
</project>
