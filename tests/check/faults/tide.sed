# The ogre leaves with the tide, after nine steps on the isle.
s/^on talk town.inn.*/&\non step isle if tide < 9 { let tide = tide + 1 }/
s/^on talk isle.ogre/& if tide < 9/
