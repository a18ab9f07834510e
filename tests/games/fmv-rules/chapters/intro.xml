<chapter>
  <timeline><timestart ms="0"/><timeend ms="300"/></timeline>
  <events>
    <event type="confirm"><timeline><timestart ms="0"/><timeend ms="300"/></timeline><result value="1"><playchapter name="title_screen"/></result></event>
  </events>
  <result><restartchapter/></result>
</chapter>
