@echo off
rem Makes .gangplank files open in the gangplank.exe beside this file, for this user only.
reg add HKCU\Software\Classes\.gangplank /ve /d Gangplank.Homework /f
reg add HKCU\Software\Classes\Gangplank.Homework /ve /d "Gangplank homework or result" /f
reg add HKCU\Software\Classes\Gangplank.Homework\shell\open\command /ve /d "\"%~dp0gangplank.exe\" \"%%1\"" /f
