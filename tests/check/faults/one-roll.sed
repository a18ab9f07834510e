# A missed roll cannot be tried again.
s/say "Nothing, this time."/set searched/
