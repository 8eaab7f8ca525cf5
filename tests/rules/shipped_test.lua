local files = require("luamino.files")
local mods = require("support.mods")
local t = require("support.test")

for _, folder in ipairs({ "scripts/rules", "examples" }) do
  for _, name in ipairs(files.list(t.root .. "/" .. folder) or {}) do
    t.test(("%s/%s passes check"):format(folder, name), function()
      t.equal(mods.run(0, "check", ("%s/%s/%s"):format(t.root, folder, name)), "")
    end)
  end
end
