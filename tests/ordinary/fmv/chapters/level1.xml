<chapter>
  <!-- Très court. -->
  <timeline><timestart second="1" ms="0"/><timeend second="1" ms="100"/></timeline>
  <result><playchapter name="title_screen"/></result>
</chapter>
