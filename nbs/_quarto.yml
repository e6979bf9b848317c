project:
  type: website
  output-dir: _docs

# Nothing here loads from a network: the mathematics is MathML, and the theme uses the system's fonts.
format:
  html:
    theme: default
    css: site.css
    toc: true
    html-math-method: mathml
    html-table-processing: none
    tbl-colwidths: false
    code-overflow: scroll
    grid:
      sidebar-width: 290px
      body-width: 940px
      margin-width: 200px

website:
  title: robel
  page-navigation: true
  search: true
  # Quarto adds a level for the folder unless the star of a pattern comes straight after the slash.
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: About
        href: index.ipynb
      - notes/01_tutorial.ipynb
      - section: Robust estimation
        contents: robust/*.ipynb
      - section: B and MPL estimates
        contents: bayes/*.ipynb
      - section: Empirical likelihood
        contents:
          - section: The likelihood
            contents: el/1_likelihood/*.ipynb
          - section: One equation a sample
            contents: el/2_scalar/*.ipynb
          - section: Quantiles and curves
            contents: el/3_quantiles/*.ipynb
          - section: Estimands
            contents: el/4_estimands/*.ipynb
          - section: Tests and results
            contents: el/5_inference/*.ipynb
          - section: Regression and estimating equations
            contents: el/6_models/*.ipynb
      - section: Explorers
        contents:
          - explore/90_package.ipynb
          - auto: explore/*1?_*.ipynb
      - section: Studies
        contents:
          - auto: notes/*[1-7]?_*.ipynb
      - notes/80_choosing.ipynb
      - notes/81_limits.ipynb
      - notes/82_from_r.ipynb
      - api.qmd
      - section: Simulation engine
        contents: study/*.ipynb
      - section: Foundations
        contents:
          - 99_package.ipynb
          - auto: core/*.ipynb
      - section: Figures and widgets
        contents:
          - auto: plot/*.ipynb
          - auto: explore/*0?_*.ipynb
          - explore/91_cli.ipynb
      - section: Checks
        contents: checks/*.ipynb
