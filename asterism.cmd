@echo off
rem Runs Asterism from a checkout, building it the first time. After changing the sources, run "mvn package".
setlocal
set "ROOT=%~dp0"

set "MODULE=cli"
if "%~1"=="" set "MODULE=desktop"
if "%~2"=="" if /i "%~x1"==".asterism" set "MODULE=desktop"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%JAVA%" goto no_java) else (where /q java || goto no_java)

if exist "%ROOT%%MODULE%\target\built" goto run
where /q mvn || goto no_maven
>&2 echo asterism: building with Maven; the first time, this also downloads the libraries
pushd "%ROOT%"
call mvn -B -q -Dquick -Dmaven.test.skip=true -pl %MODULE% -am package 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" goto build_failed

:run
set "COMPILER=-XX:TieredStopAtLevel=1"
if "%~1"=="run" set "COMPILER="
if "%~1"=="import" set "COMPILER="
"%JAVA%" -XX:+UseSerialGC %COMPILER% -Dfile.encoding=UTF-8 "-Dasterism.drivers=%ROOT%warehouse\target\drivers" ^
  %ASTERISM_JAVA_OPTS% -cp "%ROOT%%MODULE%\target\asterism-%MODULE%.jar" dev.asterism.%MODULE%.Main %*
exit /b %ERRORLEVEL%

:no_java
>&2 echo asterism: Java was not found. Install a JDK 17 or newer, or set JAVA_HOME.
exit /b 1

:no_maven
>&2 echo asterism: Maven is needed to build Asterism, but mvn is not on the PATH.
exit /b 1

:build_failed
>&2 echo asterism: the build failed.
exit /b 1
