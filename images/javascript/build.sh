exec node --experimental-vm-modules --no-warnings "$KIT/build.cjs"
