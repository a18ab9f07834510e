<!-- level_complete1 is one of the engine's screens. It leads to level2 once there is one. -->
<chapter>
  <timeline><timestart second="15" ms="0"/><timeend second="18" ms="0"/></timeline>
  <params><int key="cockpit" value="1"/><int key="level" value="1"/></params>
  <result><playchapter name="level_complete1"/></result>
</chapter>
