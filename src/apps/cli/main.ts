#!/usr/bin/env node
import { load } from "./code-cache.ts";

load("./start.js");
