# C decides whether the ferry sails.
s/if has ticket { go/if native is_calm { go/
