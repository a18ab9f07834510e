PACKAGES += libxml2-dev libjansson-dev zlib1g-dev libzstd-dev
LIBRARIES += libxml-2.0 jansson zlib libzstd
