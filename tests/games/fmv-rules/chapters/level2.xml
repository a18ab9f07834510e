<chapter>
  <timeline><timestart ms="0"/><timeend ms="300"/></timeline>
  <events>
    <event type="direction"><timeline><timestart ms="0"/><timeend ms="300"/></timeline><params><str key="type" value="left"/><int key="score" value="1"/></params><result value="0"><playchapter name="crash"/></result></event>
  </events>
</chapter>
