--- The program, with one more feature: it runs the Lua that support.window leaves in a file.
local Extensions = require("ui.extensions")
local files = require("luamino.files")
local json = require("host.base.json")

local load_hooks = Extensions.load

local function answer(app)
  local question = loadfile("question.lua")
  if not question then return end
  os.remove("question.lua")
  local ok, value = pcall(question, app, app:find("play"))
  assert(files.replace("answer.json", json.encode({ ok = ok, value = value })))
end

function Extensions.load(package, app)
  local hooks = load_hooks(package, app)
  if package == "ui.features" then
    hooks:add("probe", {
      presented = function(self)
        self.has_drawn = true
      end,
      tick = function(self)
        if self.has_drawn then answer(app) end
      end,
    })
  end
  return hooks
end

return require("cli")
