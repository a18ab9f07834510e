<chapter>
  <timeline><timestart ms="1000"/><timeend ms="1040"/></timeline>
</chapter>
