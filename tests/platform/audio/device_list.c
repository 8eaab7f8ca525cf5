/* A preloaded stand-in for OpenAL's list of devices. The default changes when a file called
 * "headphones" appears in the working folder. */
#include <AL/alc.h>
#include <unistd.h>

const ALCchar *alcGetString(ALCdevice *device, ALCenum name) {
  if (device || name != ALC_ALL_DEVICES_SPECIFIER) return "";
  return access("headphones", F_OK) == 0 ? "Headphones\0Speakers\0" : "Speakers\0";
}
