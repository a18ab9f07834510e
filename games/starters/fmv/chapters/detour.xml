<chapter>
  <timeline><timestart second="12" ms="0"/><timeend second="15" ms="0"/></timeline>
  <params><int key="cockpit" value="1"/><int key="level" value="1"/></params>
  <events>
    <event type="brake">
      <timeline><timestart second="12" ms="600"/><timeend second="13" ms="600"/></timeline>
      <params><int key="score" value="200"/></params>
      <result value="0"><playchapter name="crash"/></result>
    </event>
  </events>
  <result><playchapter name="finish"/></result>
</chapter>
