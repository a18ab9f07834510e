PACKAGES += libfreetype-dev
TEST_PACKAGES += fonts-misaki fonts-dejavu-core
LIBRARIES += freetype2
