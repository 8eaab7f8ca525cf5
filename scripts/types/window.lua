---@meta luamino.window
--- The window and its input. Host state only, and absent from a build without the window.

--- | type | fields |
--- |---|---|
--- | key | `key` (by US position), `label` (what the layout prints on it), `down`, `repeated` |
--- | text | `text` |
--- | pointer | `x`, `y` |
--- | button | `button` ("left", "right", "middle"), `down`, `x`, `y` |
--- | scroll | `amount`, above 0 for up |
--- | focus | `focused` |
--- | drop | `path` |
--- | pad | `pad` (from 1), `control` ("a", "dpad_up", "left_x", ...), `value` |
--- | pad_link | `pad`, `connected`, `name`, `guid`, `mapped` (whether it sends `pad` events) |
--- | joystick | `pad`, `kind` ("button", "axis", "hat"), `index` (from 0), `value` |
--- | refresh, close | |
---
--- Keys and buttons also have `shift`, `ctrl` and `alt`. Sticks go from -1 to 1, with y down, and
--- a pad's buttons and triggers from 0 to 1. Every pad sends `joystick` events, and each axis
--- starts with where it rests. A hat's value is the sum of 1 for up, 2 right, 4 down and 8 left.
---@class luamino.InputEvent
---@field type string
---@field at integer when it arrived, on the clock of `system.now`
---@field [string] any

--- While no window is open, all but `run` do nothing.
---@class luamino.window
---@field poll fun(): luamino.InputEvent? the oldest event; positions are in pixels
---@field wait fun(nanoseconds: integer): boolean sleeps until there is an event; whether there is
---@field present fun(): integer shows the frame; returns when it was ready, before any vsync
---@field set_vsync fun(on: boolean): boolean? returns false if `present` will not wait for it, as under Wayland
---@field set_fullscreen fun(on: boolean)
---@field set_pointer_shown fun(on: boolean)
---@field set_clipboard fun(text: string)
---@field clipboard fun(): string?, ("waiting"|"too_large")? while it is waiting, call it again
---@field cancel_clipboard fun() stops waiting
---@field key_label fun(key: string): string? what the layout prints on a key, if it is a character
local window = {}

--- Opens the window, calls `body` on a second thread, and closes the window.
---@param title string
---@param width integer
---@param height integer
---@param body fun()
---@param meanwhile? fun() may be called while the window opens. It must not draw, and its errors are dropped
---@return boolean opened
---@return string? cause
function window.run(title, width, height, body, meanwhile) end

---@return integer width in pixels
---@return integer height
---@return number content_scale
---@return integer refresh_rate 0 if unknown
function window.metrics() end

return window
