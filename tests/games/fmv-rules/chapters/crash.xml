<chapter>
  <timeline><timestart ms="0"/><timeend ms="300"/></timeline>
  <params><int key="iscrash" value="1"/></params>
</chapter>
