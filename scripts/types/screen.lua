---@meta _

--- A screen that a mod adds to the window. It runs only once the player has switched it on.
---@class luamino.ScreenDefinition: luamino.Definition
---@field kind "screen"
---@field replaces? "menu"|"versus"|"custom"|"editor"|"history"|"lab"|"ladder"|"royale"|"profile" the screen of Luamino's that this one replaces. Without this, the screen gets an entry in the menu
---@field on_open? fun(screen: luamino.ModScreen) called whenever the screen is opened or returned to
---@field on_event? fun(screen: luamino.ModScreen, event: luamino.ModEvent): boolean? called for each input. Return true if you have used the event
---@field on_draw? fun(screen: luamino.ModScreen, canvas: luamino.ModCanvas) draws the screen. It is called after each event

--- The screen that a hook is given. `play`, `open` and `close` work only in `on_event`, and only
--- the first such call for an event has any effect.
---@class luamino.ModScreen
---@field width number the screen's width, at least 640. Positions are measured from the top left
---@field height number the screen's height, at least 480
---@field seconds number the time since the screen opened
---@field date string today, as "2031-04-09"
---@field daily luamino.ModDaily today's challenge
---@field language string such as "en" or "ja"
---@field modes luamino.ModListing[] the installed modes, in the menu's order
---@field progress table<string, table<string, luamino.OptionValue>> what each mode and campaign of the screen's own mod has saved, by its id. A campaign has the stars of each stage, from 0 to 3, by the stage's id
---@field play fun(self: luamino.ModScreen, game: luamino.ModGame) starts a game
---@field open fun(self: luamino.ModScreen, name: luamino.ScreenName) opens one of Luamino's own screens, even if a mod replaces it
---@field close fun(self: luamino.ModScreen) leaves the screen
---@field animate fun(self: luamino.ModScreen) asks for `on_draw` to be called again in the next frame

---@alias luamino.ScreenName "menu"|"versus"|"custom"|"editor"|"history"|"lab"|"ladder"|"royale"|"profile"|"settings"|"mods"|"online"

--- The daily challenge, and how the player stands in it.
---@class luamino.ModDaily
---@field date string the date in UTC, such as "2031-04-09"
---@field game luamino.ModGame give this to `screen:play`
---@field title string the title of its mode, in the player's language
---@field best? string the player's best result today, ready to show
---@field streak integer the number of days in a row on which the player has finished the challenge

--- An installed mode. Its words are in the player's language.
---@class luamino.ModListing
---@field id string
---@field title string
---@field description string
---@field group? string

--- A game for `screen:play` to start. Name definitions by the ids that `luamino list` shows, and
--- not by their paths.
---@class luamino.ModGame
---@field mode string a mode, or a campaign whose map to open. For a campaign, no other field but `stage` counts
---@field stage? string the id of one of that campaign's stages, to start at once, even if it is locked
---@field seed? integer the seed, which is kept when the game is restarted; by default a random one
---@field pieces? string
---@field rotation? string
---@field randomizer? string
---@field scoring? string
---@field with? string[] modifiers
---@field options? table<string, luamino.OptionValue>

--- An input for a screen. The types "pointer", "button" and "scroll" come from the mouse. A later
--- version may send other types.
---@class luamino.ModEvent
---@field type "key"|"pad_button"|"text"|"pointer"|"button"|"scroll"
---@field nav? "up"|"down"|"left"|"right"|"accept"|"back"|"next"|"previous"|"page_up"|"page_down" what a press means in a menu, on any device
---@field key? string the key's name, as in the settings
---@field button? string a gamepad's, as the settings name it; or the mouse's "left", "right" or "middle"
---@field down? boolean false for a release
---@field repeated? boolean true if it is only being held
---@field text? string a character that was typed
---@field amount? number how far the wheel turned. It is positive for up
---@field x? number the position of the mouse
---@field y? number

--- What a screen draws on. A colour is any that rules can use, or the name of one of the theme's
--- colours, such as "accent".
---@class luamino.ModCanvas: luamino.Canvas
---@field rect fun(self: luamino.ModCanvas, x: number, y: number, width: number, height: number, color: string?, radius: number?)
---@field block fun(self: luamino.ModCanvas, x: number, y: number, size: number, color: string?) a cell in the theme's look
---@field text fun(self: luamino.ModCanvas, text: string, x: number, y: number, size: number?, color: string?, align: string?, width: number?) `y` is its middle, and `align` is "left", "center" or "right". It shrinks or is cut to fit `width`
---@field image fun(self: luamino.ModCanvas, image: string, x: number, y: number, width: number, height: number, color: string?) a PNG from `asset`
