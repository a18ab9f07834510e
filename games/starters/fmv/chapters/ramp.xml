<!-- A branch: A takes the ramp, and otherwise the chapter runs on into the detour. -->
<chapter>
  <timeline><timestart second="6" ms="0"/><timeend second="9" ms="0"/></timeline>
  <params><int key="cockpit" value="1"/><int key="level" value="1"/></params>
  <events>
    <event type="checkpoint"><timeline><timestart second="6" ms="0"/></timeline></event>
    <event type="accelerate">
      <timeline><timestart second="8" ms="0"/><timeend second="9" ms="0"/></timeline>
      <params><int key="score" value="1000"/></params>
      <result value="1"><playchapter name="jump"/></result>
    </event>
  </events>
  <result><playchapter name="detour"/></result>
</chapter>
