<chapter>
  <timeline><timestart ms="1000"/><timeend ms="1040"/></timeline>
  <events>
    <event type="brake"><timeline><timestart ms="0"/><timeend ms="500"/></timeline></event>
  </events>
</chapter>
