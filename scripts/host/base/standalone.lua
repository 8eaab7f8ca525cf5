--- Whether this program is one mod's game. It is if its data folder has the folder `game`, which
--- `luamino export` writes; see docs/modding/sharing.md.
local files = require("luamino.files")
local system = require("luamino.system")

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

--- Nil in Luamino itself.
---@type luamino.StandaloneGame?
standalone.game = nil

local path = standalone.folder .. "/game.json"
if files.info(path) then
  local file <close> = assert(io.open(path, "rb"))
  standalone.game = assert(require("luamino.json").decode(file:read("a")))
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
