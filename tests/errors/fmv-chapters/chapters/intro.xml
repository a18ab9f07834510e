<chapter>
  <timeline><timestart min="00" second="08" ms="090"/><timeend min="01" second="09"/></timeline>
  <events>
    <event type="breake"><timeline><timestart second="9"/></timeline></event>
    <event type="brake"><timeline><timestart second="9"/></timeline></event>
    <event type="direction"><timeline><timestart second="9,5"/><timeend seconds="10"/></timeline></event>
    <event type="macro"/>
    <event type="macro"/>
    <event type="target"><timeline><timestart second="9"/><timeend second="10"/></timeline><timeline/>
      <params><int key="scroe" value="1"/></params>
      <result><restartchapter/></result>
    </event>
    <event type="shake"><timeline><timestart second="9"/></timeline><result value="1"><restartchapter/></result></event>
  </events>
  <result><playchapter name="brige"/></result>
  <reslut/>
</chapter>
