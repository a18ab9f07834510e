<!-- iscrash costs a life. -->
<chapter>
  <timeline><timestart second="18" ms="0"/><timeend second="20" ms="0"/></timeline>
  <params><int key="iscrash" value="1"/></params>
  <result><lastcheckpoint/></result>
</chapter>
