---@meta _

--- A screen that a mod adds to the window. It runs only once the player has switched it on.
---@class luamino.ScreenDefinition: luamino.Definition
---@field kind "screen"
---@field replaces? "menu"|"versus"|"custom"|"editor"|"history"|"lab" one of ours; without it, the screen gets an entry in the menu
---@field on_open? fun(screen: luamino.ModScreen) whenever it comes to the top
---@field on_event? fun(screen: luamino.ModScreen, event: luamino.ModEvent): boolean? true if it used the event
---@field on_draw? fun(screen: luamino.ModScreen, canvas: luamino.ModCanvas) after each event

--- `play`, `open` and `close` work only in `on_event`, and only the first of them counts.
---@class luamino.ModScreen
---@field width number at least 640. Lengths run from the top left
---@field height number at least 480
---@field seconds number since it opened
---@field date string today, as "2031-04-09"
---@field language string such as "en" or "ja"
---@field modes luamino.ModListing[] in the menu's order
---@field play fun(self: luamino.ModScreen, game: luamino.ModGame)
---@field open fun(self: luamino.ModScreen, name: luamino.ScreenName) one of ours, even if it is replaced
---@field close fun(self: luamino.ModScreen)
---@field animate fun(self: luamino.ModScreen) asks for another frame

---@alias luamino.ScreenName "menu"|"versus"|"custom"|"editor"|"history"|"lab"|"settings"

--- An installed mode. Its words are in the player's language.
---@class luamino.ModListing
---@field id string
---@field title string
---@field description string
---@field group? string

--- Definitions are named by the ids that `luamino list` shows, never by path.
---@class luamino.ModGame
---@field mode string
---@field seed? integer kept through restarts; random if left out
---@field pieces? string
---@field rotation? string
---@field randomizer? string
---@field scoring? string
---@field with? string[] modifiers
---@field options? table<string, luamino.OptionValue>

--- A later version may send other types. "pointer", "button" and "scroll" are the mouse's.
---@class luamino.ModEvent
---@field type "key"|"pad_button"|"text"|"pointer"|"button"|"scroll"
---@field nav? "up"|"down"|"left"|"right"|"accept"|"back"|"next"|"previous"|"page_up"|"page_down" what a press means in a menu, on any device
---@field key? string as the settings name it
---@field button? string a gamepad's, as the settings name it; or the mouse's "left", "right" or "middle"
---@field down? boolean false for a release
---@field repeated? boolean true if it is only being held
---@field text? string a character that was typed
---@field amount? number of scrolling; above 0 for up
---@field x? number of the mouse
---@field y? number

--- A colour is one of the rules' or a name in `luamino.ThemeColors`.
---@class luamino.ModCanvas
---@field rect fun(self: luamino.ModCanvas, x: number, y: number, width: number, height: number, color: string?, radius: number?)
---@field block fun(self: luamino.ModCanvas, x: number, y: number, size: number, color: string?) a cell in the theme's look
---@field text fun(self: luamino.ModCanvas, text: string, x: number, y: number, size: number?, color: string?, align: string?, width: number?) `y` is its middle, and `align` is "left", "center" or "right". It shrinks or is cut to fit `width`
---@field image fun(self: luamino.ModCanvas, image: string, x: number, y: number, width: number, height: number, color: string?) a PNG from `asset`
