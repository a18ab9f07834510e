<chapter>
  <timeline>
</chapter>
