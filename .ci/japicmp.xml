<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Compares two jars for .ci/release-api, which sets these properties:
       work      the folder of old.jar and new.jar
       exported  the packages to compare
       growing   the interfaces that may gain abstract methods -->
  <groupId>dev.graze</groupId>
  <artifactId>graze-release-api</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <build>
    <directory>${work}/target</directory>
    <plugins>
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
        <version>0.27.0</version>
        <configuration>
          <oldVersion>
            <file>
              <path>${work}/old.jar</path>
            </file>
          </oldVersion>
          <newVersion>
            <file>
              <path>${work}/new.jar</path>
            </file>
          </newVersion>
          <!-- Some types have supertypes in packages that are not compared. -->
          <oldClassPathDependencies>
            <dependency>
              <systemPath>${work}/old.jar</systemPath>
            </dependency>
          </oldClassPathDependencies>
          <newClassPathDependencies>
            <dependency>
              <systemPath>${work}/new.jar</systemPath>
            </dependency>
          </newClassPathDependencies>
          <parameter>
            <skipPomModules>false</skipPomModules>
            <includes>
              <include>${exported}</include>
            </includes>
            <!-- Without the packages below them. -->
            <includeExclusively>true</includeExclusively>
            <!-- Other libraries are not on the class path, and a hidden class may extend one of theirs. -->
            <ignoreMissingClassesByRegularExpressions>
              <expression>(?!dev\.graze\.).*</expression>
            </ignoreMissingClassesByRegularExpressions>
            <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
            <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
          </parameter>
        </configuration>
        <!-- japicmp can allow a kind of change only for all types at once, so it runs twice. -->
        <executions>
          <execution>
            <id>all-types-may-only-grow</id>
            <goals>
              <goal>cmp</goal>
            </goals>
            <configuration>
              <parameter>
                <overrideCompatibilityChangeParameters>
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_ADDED_TO_INTERFACE</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>true</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>true</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                </overrideCompatibilityChangeParameters>
              </parameter>
            </configuration>
          </execution>
          <execution>
            <id>types-that-users-implement-gain-no-abstract-method</id>
            <goals>
              <goal>cmp</goal>
            </goals>
            <configuration>
              <parameter>
                <excludes>
                  <exclude>${growing}</exclude>
                </excludes>
              </parameter>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
