@echo off
rem A terminal waits for a windowed program, and gets its exit status, only when a batch file starts it.
setlocal DisableDelayedExpansion
rem Etalon writes UTF-8. The console gets its own code page back afterwards.
set "etalon_page="
for /f "tokens=2 delims=:." %%p in ('chcp') do set "etalon_page=%%p"
chcp 65001 >nul 2>&1 <nul
rem Without the two dashes, Electron exits in silence when an argument follows one like "Correction: rate".
"%~dp0Etalon.exe" -- %*
set "etalon_status=%errorlevel%"
if defined etalon_page chcp %etalon_page% >nul 2>&1 <nul
exit /b %etalon_status%
