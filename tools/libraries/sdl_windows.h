/* Stands as SDL_config.h: SDL's own choices for Windows, less the drivers that the game does without. That leaves
 * Direct3D 11 or a plain window, WASAPI or DirectSound, and XInput or DirectInput. */
#ifndef SDL_config_h_
#define HAVE_LIBC 1
#include "SDL_config_windows.h"

#undef HAVE_D3D12_H
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_AUDIO_DRIVER_WINMM
#undef SDL_HAPTIC_DINPUT
#undef SDL_HAPTIC_XINPUT
#undef SDL_JOYSTICK_HIDAPI
#undef SDL_JOYSTICK_RAWINPUT
#undef SDL_JOYSTICK_VIRTUAL
#undef SDL_JOYSTICK_WGI
#undef SDL_POWER_WINDOWS
#undef SDL_SENSOR_WINDOWS
#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN

#define SDL_HAPTIC_DISABLED 1
#define SDL_HIDAPI_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_HAVE_YUV 0
#define SDL_MAIN_HANDLED 1
#define DECLSPEC /* it is linked in, so nothing is exported */
#endif
