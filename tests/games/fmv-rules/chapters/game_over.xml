<chapter>
  <timeline><timestart ms="0"/><timeend ms="300"/></timeline>
</chapter>
