<chapter>
  <timeline><timestart second="9" ms="0"/><timeend second="12" ms="0"/></timeline>
  <params><int key="cockpit" value="1"/><int key="level" value="1"/></params>
  <events>
    <!-- The area is in pixels of the video. -->
    <event type="target">
      <timeline><timestart second="10" ms="0"/><timeend second="11" ms="0"/></timeline>
      <areas><area x="150" y="40" width="50" height="50"/></areas>
      <params><int key="score" value="500"/></params>
    </event>
    <event type="shake"><timeline><timestart second="11" ms="650"/><timeend second="12" ms="0"/></timeline></event>
  </events>
  <result><playchapter name="finish"/></result>
</chapter>
