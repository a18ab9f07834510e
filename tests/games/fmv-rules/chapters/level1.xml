<chapter>
  <timeline><timestart ms="1000"/><timeend ms="2200"/></timeline>
  <params><int key="cockpit" value="1"/></params>
  <events>
    <event type="shake"><timeline><timestart ms="1000"/></timeline></event>
    <event type="accelerate"><timeline><timestart ms="1200"/><timeend ms="1500"/></timeline><params><int key="score" value="70"/></params></event>
    <event type="bird"><timeline><timestart ms="1100"/></timeline><params><int key="value" value="5"/></params></event>
    <event type="checkpoint"><timeline><timestart second="1.6"/></timeline></event>
    <event type="brake"><timeline><timestart ms="1900"/><timeend ms="2200"/></timeline><result value="0"><playchapter name="crash"/></result></event>
  </events>
  <result><playchapter name="level_complete1"/></result>
</chapter>
