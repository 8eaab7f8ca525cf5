--- The samples of what each release stores, which tools/keep_samples.lua makes.
local files = require("luamino.files")
local json = require("host.base.json")
local t = require("support.test")

local kept = {}

local KEPT = t.root .. "/tests/host/records/kept/"

local function copy(from, to)
  local names = files.list(from)
  if not names then return t.write(to, t.read(from)) end
  for _, name in ipairs(names) do
    copy(from .. "/" .. name, to .. "/" .. name)
  end
end

--- Later versions may add fields.
function kept.assert_holds(got, want, what)
  if type(want) ~= "table" or type(got) ~= "table" then return t.equal(got, want, what) end
  for key, value in pairs(want) do
    kept.assert_holds(got[key], value, what .. " " .. key)
  end
end

--- The releases, or those whose samples include some file. Each has a `version` and a `path`. Its
--- `test` is given what is expected, and has a copy of the samples as its home.
function kept.releases(file)
  local releases = {}
  for _, version in ipairs(assert(files.list(KEPT))) do
    local release = { version = version, path = KEPT .. version }
    function release.expected()
      return assert(json.decode(t.read(release.path .. "/expected.json")))
    end
    function release.test(name, run)
      t.test(name:format(version), function()
        copy(release.path, "home")
        run(release.expected())
      end)
    end
    if files.info(release.path .. "/" .. (file or "")) then table.insert(releases, release) end
  end
  assert(releases[1], "there are no samples")
  return releases
end

return kept
