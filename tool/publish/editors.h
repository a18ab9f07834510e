/* What lets editors help with a project. The templates are in assets/editors, and their words come from the
 * tables that the build and the playtests read. */
#pragma once

#include "project/project.h"

#define EDITORS_SCHEMA ".vscode/game.schema.json"
/* At the top of a YAML file, this leads any editor with a YAML language server to the schema. */
#define EDITORS_MODELINE "# yaml-language-server: $schema=" EDITORS_SCHEMA "\n"

/* Writes the schema and the grammars afresh. The .gitignore, the Tiled project and VS Code's settings are the
 * author's to change, and are written only where they are missing. */
bool editors_write(Context *cx, const Project *project);
