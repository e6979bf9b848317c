"""---
title: API reference
description: Every public name, with its signature and the notebook that derives it.
toc-depth: 3
---"""

from tools.reference import page

print(page())
