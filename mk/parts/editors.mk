# tests/cli/editors.sh holds the generated schemas to a validator.
TEST_PACKAGES += yq jq python3-jsonschema
