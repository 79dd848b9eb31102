@rem A terminal waits for a windowed program, and gets its exit status, only when a batch file starts it.
@"%~dp0Etalon.exe" %*
