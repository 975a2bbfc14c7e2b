/* What Visual Studio puts in a new project's stdafx.h, which students seldom hand in. */
#pragma once
#include <stdio.h>
#include <tchar.h>
