--- Whether this program is one mod's game. It is if its data folder has the folder `game`, which
--- `luamino export` writes; see docs/modding/sharing.md.
local fault = require("host.base.fault")
local files = require("luamino.files")
local system = require("luamino.system")
local text = require("host.base.text")
local validate = require("host.base.validate")

--- What game/game.json holds.
---@class luamino.StandaloneGame
---@field title string
---@field saves string the name of its own folder of settings and records
---@field mod string the file or folder of the mod, in game/mod
---@field has_picture boolean whether there is a game/picture.png
---@field theme string? the id of the one that it starts in
---@field screens string[] the ids of those that are switched on
---@field has_match boolean

local standalone = { folder = system.data_folder .. "/game" }

local MAX_BYTES = 1024 * 1024
local STRING, BOOLEAN = validate.type("string"), validate.type("boolean")
local GAME = validate.record({
  title = STRING,
  saves = STRING,
  mod = STRING,
  has_picture = BOOLEAN,
  theme = validate.optional(STRING),
  screens = validate.list(STRING),
  has_match = BOOLEAN,
})

--- Raises a fault that names the file if it is damaged.
---@param path string
---@return luamino.StandaloneGame
function standalone.read(path)
  -- Not at the top: the module for embedding loads this file, and has no JSON.
  local game, cause, line = require("luamino.json").decode(text.read(path, MAX_BYTES))
  if not game then fault.usage("%s:%d: %s", path, math.max(1, line or 1), cause) end
  local wrong = GAME(game)
  if wrong then fault.usage("%s: game%s is missing or wrong; export it again", path, wrong) end
  return game --[[@as luamino.StandaloneGame]]
end

--- Nil in Luamino itself.
---@type luamino.StandaloneGame?
standalone.game = nil

local path = standalone.folder .. "/game.json"
if files.info(path) then
  local is_read, result = fault.catch(standalone.read, path)
  -- This is loaded before the command line is there to report a fault.
  if not is_read then
    text.warn(result.message)
    os.exit(result.status)
  end
  standalone.game = result
end

--- Leaves the shipped modes out of a list if the game has modes or campaigns of its own, and
--- likewise matches. The shipped campaigns are always left out.
---@param listings luamino.Listing[]
---@return luamino.Listing[]
function standalone.offered(listings)
  if not standalone.game then return listings end
  local has_own, kept = { campaign = true }, {}
  for _, listing in ipairs(listings) do
    local is_game = listing.kind == "mode" or listing.kind == "match"
    if is_game and not listing.shipped then has_own[listing.kind] = true end
    if listing.kind == "campaign" and not listing.shipped then has_own.mode = true end
  end
  for _, listing in ipairs(listings) do
    if not (listing.shipped and has_own[listing.kind]) then table.insert(kept, listing) end
  end
  return kept
end

return standalone
