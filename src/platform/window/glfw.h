/* GLFW without the system's OpenGL headers, which glad replaces. */
#ifndef LM_PLATFORM_WINDOW_GLFW_H
#define LM_PLATFORM_WINDOW_GLFW_H

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#endif
