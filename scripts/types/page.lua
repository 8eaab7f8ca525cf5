---@meta luamino.page
--- The web page that runs the program. Host state only, and only in the browser's build.
---@class luamino.page
---@field call fun(service: string, json: string): string? calls a service of web/game.js
---@field open_canvas fun() readies the renderer to draw on the page
---@field finish_frame fun() draws what is queued; the browser shows it once the program yields
---@field feed_sound fun(): integer nanoseconds until it must be called again, or -1
local page = {}

return page
