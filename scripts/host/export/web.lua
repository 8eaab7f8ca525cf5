--- A game for the web: the game's part of the site that `./dev web` builds, with its own page.
local files = require("luamino.files")
local json = require("host.base.json")
local output = require("host.export.output")
local sorted_keys = require("host.base.sorted_keys")
local system = require("luamino.system")

local PAGE = [[
<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <meta name="description" content="$description" />
    <title>$title</title>
    <link rel="icon" href="$icon" />
    <link rel="stylesheet" href="game.css" />
    <script type="module" src="exported.js"></script>
  </head>
  <body data-saves="$saves" data-files="$files" style="position: fixed; inset: 0; margin: 0">
    <noscript>$title needs JavaScript, which this browser has turned off.</noscript>
  </body>
</html>
]]

---@param words string
---@return string
local function escape(words)
  return (
    words:gsub('[&<>"]', { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" })
  )
end

--- Adds a script of the site, and all the files that it names.
---@param contents luamino.Contents
---@param runtime string
---@param name string
local function gather_script(contents, runtime, name)
  if contents[name] or not files.info(runtime .. "/" .. name) then return end
  output.gather(contents, runtime, name)
  for other in (name:find("%.js$") and contents[name] or ""):gmatch('"%./([%w_.-]+)"') do
    gather_script(contents, runtime, other)
  end
end

--- In the form that web/program/load.js unpacks.
---@param game luamino.ExportedGame
---@return string
local function pack(game)
  local index, parts = {}, {}
  for i, path in ipairs(sorted_keys(game.files)) do
    index[i], parts[i] = { "game/" .. path, #game.files[path] }, game.files[path]
  end
  return json.encode(index) .. "\n" .. table.concat(parts)
end

---@param runtime string
---@param game luamino.ExportedGame
---@return luamino.Contents
local function assemble(runtime, game)
  local packed, icon = pack(game), game.picture and "icon.png" or "icon.svg"
  -- Named for what it holds, so that a browser never keeps an old one.
  local name = ("game-%s.bin"):format(output.hash(packed))
  local contents = { [name] = packed, ["icon.png"] = game.picture }
  gather_script(contents, runtime, "exported.js")
  if not game.picture then output.gather(contents, runtime, icon) end
  for _, path in ipairs({ "game.css", "fonts", "licences.txt" }) do
    output.gather(contents, runtime, path)
  end
  contents["index.html"] = PAGE:gsub("%$(%l+)", {
    title = escape(game.title),
    description = escape(game.description or ""),
    saves = escape(game.saves),
    icon = icon,
    files = name,
  })
  return contents
end

---@type luamino.ExportTarget
return {
  runtimes = { system.data_folder .. "/build-web/site" },
  marker = "exported.js",
  how_to_get = "run `./dev web` in Luamino's source. If Luamino is installed, also give that "
    .. "source's folder build-web/site with --runtime",
  assemble = assemble,
  advice = function()
    return "Put the folder on any web server. For itch.io, zip it and upload that as an HTML game."
  end,
}
