<!-- A chapter is a stretch of the video. Every time is a position in the video file. -->
<chapter>
  <timeline><timestart second="0" ms="0"/><timeend second="6" ms="0"/></timeline>
  <params><int key="cockpit" value="1"/><int key="level" value="1"/></params>
  <events>
    <event type="direction">
      <timeline><timestart second="1" ms="800"/><timeend second="2" ms="900"/></timeline>
      <params><str key="type" value="left"/><int key="score" value="300"/></params>
      <!-- value="0" is what happens if the player misses. -->
      <result value="0"><playchapter name="crash"/></result>
    </event>
    <event type="direction">
      <timeline><timestart second="4" ms="100"/><timeend second="5" ms="100"/></timeline>
      <params><str key="type" value="right"/><int key="score" value="300"/></params>
      <result value="0"><playchapter name="crash"/></result>
    </event>
  </events>
  <result><playchapter name="ramp"/></result>
</chapter>
