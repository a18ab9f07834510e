# The ferry sinks on its third trip.
s/if has ticket { go isle.pier }/if has ticket and trips < 2 { let trips = trips + 1  go isle.pier }/
