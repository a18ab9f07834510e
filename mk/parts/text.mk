PACKAGES += libfreetype-dev
TEST_PACKAGES += fonts-misaki
LIBRARIES += freetype2
