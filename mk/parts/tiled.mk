PACKAGES += libexpat1-dev libjansson-dev zlib1g-dev libzstd-dev
LIBRARIES += expat jansson zlib libzstd
