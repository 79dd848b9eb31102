appId: org.etalon.app
copyright: Etalon project
artifactName: Etalon-${version}-${os}-${arch}.${ext}
directories: { output: release, buildResources: resources/packaging }
publish: null
# The packager refuses a .deb without an address. The project has none: this name is reserved, and leads nowhere.
extraMetadata: { homepage: 'https://etalon.invalid' }

files:
  - out/{main,preload,renderer}/**
  - validation/**
  - LICENSE
  # A development dependency, so that installing the command alone does not bring it.
  - from: node_modules/better-sqlite3
    to: node_modules/better-sqlite3
    filter: [package.json, LICENSE, lib/**, 'prebuilds/${platform}-${arch}.node']
extraResources:
  - { from: out/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }
  - { from: example-program, to: example-program }
  - { from: schemas, to: schemas }
asarUnpack: ['**/*.node']
# Its binaries use N-API, and load in any Electron.
npmRebuild: false
electronLanguages: [en, en-GB, en-US, fr]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

win:
  target: [nsis, zip]
  extraFiles: [{ from: resources/packaging/etalon-cli.cmd, to: etalon-cli.cmd }]
nsis: { oneClick: true, perMachine: false, installerLanguages: [en_US, fr_FR] }

mac:
  target: dmg
  extraResources: [{ from: resources/packaging/etalon, to: etalon }]
  category: public.app-category.finance

linux:
  target: [deb, tar.gz]
  # `etalon` is the launcher beside it.
  executableName: etalon-app
  extraFiles: [{ from: resources/packaging/etalon, to: etalon }]
  category: Office
  maintainer: Etalon project
deb:
  fpm: [resources/packaging/etalon=/usr/bin/etalon]
